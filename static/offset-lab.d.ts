/** One moment of a scenario: the same object as a line of `offset-lab run --json`. */
export interface Readings {
  /** How many steps have been played. */
  step: number;
  /** The last step as scenario text; `null` at the start. */
  action: string | null;
  position: number | null;
  safe: number | null;
  committed: number | null;
  "log-start": number;
  "log-end": number;
  lag: number | null;
  "client-lag": number | null;
  rows: number;
  refused: boolean;
  duplicated: number[];
  absorbed: number[];
  phantom: number[];
  "dead-lettered": number[];
  pending: number[];
  "at-risk": number[];
  lost: number[];
}

/** Its text is the scenario. Its attributes are `lesson`, `beat`, `link`, `lang`, `theme`, `controls` and `at`. */
export interface OffsetLabElement extends HTMLElement {
  /** `null` until the first `offset-lab-change` event. */
  readonly readings: Readings | null;
}

/** What `embed.html` posts to its parent whenever its height changes. */
export interface HeightMessage {
  type: "offset-lab-height";
  height: number;
}

declare global {
  interface HTMLElementTagNameMap {
    "offset-lab": OffsetLabElement;
  }

  interface GlobalEventHandlersEventMap {
    /** The widget is ready, or its readings changed. */
    "offset-lab-change": CustomEvent<Readings>;
    /** The reader reached the author's last step, or finished the lesson. */
    "offset-lab-complete": CustomEvent<Readings>;
  }
}
