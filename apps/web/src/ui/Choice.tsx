import "./choice.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  chosen: Value;
  nameOf(option: Value): string;
  onChoose(option: Value): void;
}

/** A few radio buttons, side by side. */
export function Choice<Value>({ label, options, chosen, nameOf, onChoose }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === chosen} onChange={() => onChoose(option)} />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
