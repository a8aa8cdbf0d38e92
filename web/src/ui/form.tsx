/** Inputs that are tied to a form by the name of their field. */
import { type ComponentProps, type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { RouseError } from "../api/client.ts";
import { useDraft } from "./draft.ts";
import { Field } from "./field.tsx";

export interface Typed<Values> {
  values: Values;
  set(change: Partial<Values>): void;
  /** Why the last save was refused. */
  error: Error | null;
}

/**
 * The form owns what is typed. A refusal stays until the input that it is about is changed.
 * Under the name `draft` it keeps the inputs that were changed, so the others show what is current on coming back.
 * Those in `pinned` are kept with any change, such as the version that it was made to.
 */
export function useTyped<Values extends object>(
  opened: Values,
  save: { error: Error | null; reset(): void },
  draft?: string,
  pinned: (keyof Values)[] = [],
): Typed<Values> {
  const [first] = useState(opened);
  const [changes, setChanges] = useDraft<Partial<Values>>(draft, {});
  const values = { ...first, ...changes };
  return {
    values,
    error: save.error,
    set(change) {
      const next = { ...values, ...change };
      const names = Object.keys(next) as (keyof Values)[];
      const changed = names.filter((name) => JSON.stringify(next[name]) !== JSON.stringify(first[name]));
      const kept = changed.length > 0 ? [...changed, ...pinned] : [];
      setChanges(Object.fromEntries(kept.map((name) => [name, next[name]])) as Partial<Values>);
      if ((fieldOf(save.error) ?? "") in change) save.reset();
    },
  };
}

/** Moves the focus to the input that a refusal is about. One that no input on show has claimed is given back. */
export function useRefusal(error: Error | null): {
  element: RefObject<HTMLFormElement | null>;
  unclaimed: Error | null;
} {
  const element = useRef<HTMLFormElement>(null);
  const [unclaimed, setUnclaimed] = useState<Error | null>(null);
  useEffect(() => {
    const input = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    setUnclaimed(input ? null : error);
    input?.closest("details")?.setAttribute("open", "");
    input?.focus();
  }, [error]);
  return { element, unclaimed };
}

/** `notify[2]` counts as `notify`. */
export function fieldOf(error: Error | null): string | undefined {
  return error instanceof RouseError ? error.field?.match(/^\w+/)?.[0] : undefined;
}

export function errorAt({ error }: { error: Error | null }, name: string): string | undefined {
  return fieldOf(error) === name ? error?.message : undefined;
}

interface InputProps<Name extends string> {
  form: Typed<Record<NoInfer<Name>, string>>;
  name: Name;
  label: string;
  hint?: ReactNode;
}

interface TextProps<Name extends string>
  extends InputProps<Name>,
    Pick<ComponentProps<"input">, "placeholder" | "inputMode"> {
  /** Makes it an area of this many lines. */
  rows?: number;
  /** It is not prose, so a phone must not correct it. */
  code?: boolean;
  suggestions?: readonly string[];
}

export function Text<Name extends string>({
  form,
  name,
  label,
  hint,
  rows,
  code,
  suggestions,
  ...rest
}: TextProps<Name>): ReactNode {
  const shared = {
    ...rest,
    ...(code && { className: "mono", autoCapitalize: "off", autoCorrect: "off", spellCheck: false }),
    value: form.values[name],
    onChange: ({ target }: { target: { value: string } }) => form.set({ [name]: target.value } as Record<Name, string>),
  };
  return (
    <Field label={label} name={name} hint={hint} error={errorAt(form, name)}>
      {(props) =>
        rows ? (
          <textarea {...props} {...shared} rows={rows} />
        ) : (
          <>
            <input {...props} {...shared} autoComplete="off" list={suggestions && `${props.id}-list`} />
            {suggestions && (
              <datalist id={`${props.id}-list`}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

export function Select<Name extends string>({
  form,
  name,
  label,
  hint,
  words,
}: InputProps<Name> & { words: Record<string, string> }): ReactNode {
  const value = form.values[name];
  return (
    <Field label={label} name={name} hint={hint} error={errorAt(form, name)}>
      {(props) => (
        <select
          {...props}
          value={value}
          onChange={({ target }) => form.set({ [name]: target.value } as Record<Name, string>)}
        >
          {!Object.hasOwn(words, value) && <option value={value}>{value} (no longer available)</option>}
          {Object.entries(words).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
