// What site/ puts in scope of each script that it joins from these files.

/** The files of each module beside index.html. Empty where the whole app is inside the page. */
declare const MODULES: Record<string, ModuleFiles | undefined>;

interface ModuleFiles {
  wasm: string;
  bindings: string;
}

/** What the scripts that stand alone have inside them. */
declare const BUILD: {
  bindings: Bindings;
  packedWasm: string;
  packedCourse: string;
  styles: string;
};

type Bindings = (calls: object) => Exports;

interface Assets {
  module(name: string, calls: object): Promise<Exports>;
  course(): Promise<string>;
}

/** What is exported in src/web/. Each module has some of them. */
interface Exports {
  (options: { module_or_path: Response | Promise<Response> }): Promise<unknown>;
  RunningApp: new (root: Element, draft: string, handover: string) => RunningApp;
  fillDialog(root: Element, close: () => void, ...content: string[]): void;
  LiveWidget: new (element: Element, pageLang: string, pageIsDark: boolean, changed: () => void) => LiveWidget;
}

interface RunningApp {
  handover(): string;
  stop(): void;
}

interface LiveWidget {
  draw(newRoot: Element): Element;
  redraw(): void;
  follow(element: Element, pageLang: string, pageIsDark: boolean): void;
  readings(): import("../offset-lab.js").Readings | null;
  isComplete(): boolean;
  stop(): void;
}
