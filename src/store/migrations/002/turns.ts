export const turns = (): string[] => [];
