/** The fields of a task as the API takes and shows them. */
import { z } from "zod";
import { TASK_KINDS, TASK_STATUSES } from "../../vocabulary.ts";
import { CLEARABLE, type FieldName, type Fields, fields, fieldsEndingWith, type NamedField } from "./fields.ts";

type Input<Name extends FieldName> = ReturnType<Fields[Name]["input"]>;
type With<Trait> = { [Name in FieldName]: Fields[Name] extends Trait ? Name : never }[FieldName];
type Nullable = With<{ onNull: string }>;

function shapeOf<Shape>(some: NamedField[], schemaOf: (field: NamedField) => z.ZodType): Shape {
  return Object.fromEntries(some.map((field) => [field.name, schemaOf(field)])) as Shape;
}

function optional({ input, description }: NamedField): z.ZodType {
  return description ? input(z).optional().describe(description) : input(z).optional();
}

export const taskId = z.string().trim();

export const createFields = z.strictObject(
  shapeOf<{ [Name in FieldName]: Name extends "prompt" ? Input<Name> : z.ZodOptional<Input<Name>> }>(fields, (field) =>
    field.name === "prompt" ? field.input(z).describe(field.description ?? "") : optional(field),
  ),
);

export const updateFields = z.strictObject({
  task_id: taskId,
  ...shapeOf<{ [Name in Exclude<FieldName, Nullable>]: z.ZodOptional<Input<Name>> }>(
    fields.filter(({ onNull }) => !onNull),
    // Every request to a model carries both tools, so the words stand only in `create_task`.
    ({ input }) => input(z).optional(),
  ),
  clear: z
    .array(z.enum(CLEARABLE as With<{ clear: true }>[]))
    .optional()
    .describe("Fields to remove"),
  ...shapeOf<{ [Name in Nullable]: z.ZodOptional<z.ZodNullable<Input<Name>>> }>(
    fields.filter(({ onNull }) => onNull),
    ({ input, onNull = "" }) => input(z).nullable().optional().describe(onNull),
  ),
});

export type TaskFields = Omit<z.output<typeof updateFields>, "task_id">;

export const SHOWN = fieldsEndingWith("precheck", "notify", "model");

const { title, prompt, ...others } = shapeOf<{ [Name in FieldName]: ReturnType<Fields[Name]["output"]> }>(
  SHOWN,
  ({ output }) => output(z),
);

/** The part of a task that `update_task` reports changes of. */
export const settingsView = z.object({
  title,
  prompt,
  kind: z.enum(TASK_KINDS),
  status: z.enum(TASK_STATUSES),
  ...others,
});
export type TaskSettings = z.infer<typeof settingsView>;
