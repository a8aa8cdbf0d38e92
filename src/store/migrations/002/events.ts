export const events = (): string[] => [];
