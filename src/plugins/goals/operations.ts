export type GoalOperation = never;
