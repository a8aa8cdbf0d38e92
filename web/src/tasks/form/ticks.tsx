import { type ReactNode, useState } from "react";
import { withLabels } from "../../ui/labels.ts";

interface TicksProps {
  label: string;
  options: readonly string[];
  value: string[];
  onChange(value: string[]): void;
  nameOf?(option: string): string;
  hint?: string;
  error?: string;
}

/** Any number of choices. */
export function Ticks({ label, options, value, onChange, nameOf = String, hint, error }: TicksProps): ReactNode {
  // One that has left the config stays on show, so that it can be unticked.
  const [first] = useState(value);
  const names = [...new Set([...options, ...first, ...value])];
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {names.length > 0 && (
        <div className="inline">
          {names.map((name) => (
            <label key={name} className="check">
              <input
                type="checkbox"
                aria-invalid={error !== undefined}
                checked={value.includes(name)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...value, name] : value.filter((one) => one !== name))
                }
              />
              {nameOf(name)}
            </label>
          ))}
        </div>
      )}
      {(error ?? hint) && (
        <p className={error ? "small error" : "small muted"} role={error ? "alert" : undefined}>
          {error ? withLabels(error, { label }) : hint}
        </p>
      )}
    </fieldset>
  );
}
