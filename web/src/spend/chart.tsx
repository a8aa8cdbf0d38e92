/** A bar for each day. One day is picked, by pointer or with an unseen slider, and its figures stand under the bars. */
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../src/base/text.ts";
import { formatCost } from "../../../src/engine/usage/token-text.ts";
import { amountText, dayText, type Measure, type Report, seriesOf, sizeOf } from "./series.ts";

/** The next round number, whose half is round too. */
function roundUp(size: number): number {
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= size) ?? 10);
}

export function Chart({ report, measure }: { report: Report; measure: Measure }): ReactNode {
  const days = report.by_day;
  const [wanted, pick] = useState<string>();
  const picked = days.find(({ day }) => day === wanted) ?? days.findLast(({ total }) => total.total > 0);
  if (!picked) return null;
  const series = seriesOf(report);
  const top = roundUp(Math.max(...days.map(({ total }) => sizeOf(total, measure))));
  const heading = `${dayText(picked.day)}: ${amountText(picked.total, measure)}`;
  const figures = series.map(({ name, colour, on }) => {
    const amount = on(picked);
    return { name, colour, text: amount.total > 0 && amountText(amount, measure) };
  });
  return (
    <figure className="chart panel padded">
      <div className="scale small muted" aria-hidden>
        {[top, top / 2, 0].map((size) => (
          <span key={size}>{measure === "cost" ? formatCost(size) : formatCount(size)}</span>
        ))}
      </div>
      <div className="bars" aria-hidden>
        {days.map((day) => (
          <div key={day.day} className="day" data-picked={day === picked} onPointerEnter={() => pick(day.day)}>
            {series.map(({ colour, on }) => (
              <i key={colour} style={{ background: colour, height: `${(100 * sizeOf(on(day), measure)) / top}%` }} />
            ))}
            {measure === "cost" && day.total.cost_usd === null && <b>?</b>}
          </div>
        ))}
      </div>
      <div className="dates inline spread small muted" aria-hidden>
        <span>{dayText(report.since)}</span>
        <span>{dayText(report.until)}</span>
      </div>
      <input
        className="unseen"
        type="range"
        aria-label="Day in the chart"
        aria-valuetext={[heading, ...figures.flatMap(({ name, text }) => (text ? `${name}: ${text}` : []))].join("; ")}
        max={days.length - 1}
        value={days.indexOf(picked)}
        onChange={({ target }) => pick(days[target.valueAsNumber]?.day)}
      />
      <figcaption className="stack">
        <strong>{heading}</strong>
        <ul className="legend small">
          {figures.map(({ name, colour, text }) => (
            <li key={colour}>
              <i className="swatch" style={{ background: colour }} />
              <span className="name">{name}</span>
              <span className="muted">{text || "none"}</span>
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}
