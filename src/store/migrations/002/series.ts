export const series = (): string[] => [];
