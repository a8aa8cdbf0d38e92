/** A turn notes its temporary workspace, so that a machine which lacks the folder knows that there was one. */
export const workspaces = (): string[] => [
  "alter table turns add column workspace integer",
  "alter table turns add column workspaces_lost integer",
];
