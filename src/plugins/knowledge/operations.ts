export type KnowledgeOperation = never;
