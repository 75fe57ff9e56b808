// What site/ puts in scope of each script that it joins from these files.

/** File names for the app's page; packed files and styles for the scripts that stand alone. */
declare const BUILD: {
  firstWasm: string;
  appWasm: string;
  appBindings: string;
  course: string;
  packedWasm: string;
  packedCourse: string;
  styles: string;
};

/** The bindings of the module that the script starts with. */
declare const bindings: Bindings;

type Bindings = (calls: object) => Exports;

interface Assets {
  first?: (calls: object) => Promise<Exports>;
  whole(calls: object): Promise<Exports>;
  course(): Promise<string>;
}

/** The classes in src/web/. Each module has some of them. */
interface Exports {
  (options: { module_or_path: Response | Promise<Response> }): Promise<unknown>;
  RunningApp: new (root: Element, sandbox: string | undefined) => RunningApp;
  OpenDialog: new (root: Element, kind: string, page: string, board: string, close: () => void) => { stop(): void };
  LiveWidget: new (element: Element, pageLang: string, pageIsDark: boolean, changed: () => void) => LiveWidget;
}

interface RunningApp {
  stop(): string | undefined;
}

interface LiveWidget {
  draw(root: Element): void;
  follow(element: Element, pageLang: string, pageIsDark: boolean): void;
  readings(): import("../offset-lab.js").Readings;
  isComplete(): boolean;
  stop(): void;
}
