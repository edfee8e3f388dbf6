import { availableParallelism } from "node:os";
import { relative } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SERVER = ["memory-disk", "postgres", "pglite", "engine-thread"];
const BUILT = ["process", "released", "faults", "browser"];

/** A project's global setup runs only when one of its files does, so unit tests pay for no database and no build. */
function project(name: string, needs: string[], test: object = {}): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup: needs.map((need) => `tests/support/setup/${need}.ts`),
      setupFiles: needs.includes("engine-thread") ? ["tests/support/setup/use-engine-thread.ts"] : [],
      // Only to end a hang. No test depends on how fast the machine is.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      // A worker loads the server, and starts Chromium, once and not once a file.
      isolate: false,
      // Optimising PGlite's WebAssembly costs more than tests win back, and a larger nursery is swept less often.
      execArgv: ["--liftoff-only", "--max-semi-space-size=64"],
      ...test,
    },
  };
}

/** Each project starts its own workers, which load the server anew. A run of everything can spare that. */
const SERVER_PROJECTS = process.env.TESTS_SHARE_WORKERS
  ? [project("server", [...SERVER, "build"], { include: [`tests/{api,${BUILT}}/**/*.test.ts`] })]
  : [project("api", SERVER), ...BUILT.map((name) => project(name, [...SERVER, "build"]))];

/** Folder by folder, so that the long files of `faults` and `process` start while there is other work to go with them. */
class ByFolder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const placeOf = ({ project, moduleId }: TestSpecification): string =>
      `${project.name} ${relative(this.ctx.config.root, moduleId).split(/[\\/]/)[1]}`;
    return (await super.sort(files)).sort((one, other) => placeOf(one).localeCompare(placeOf(other)));
  }
}

export default defineConfig({
  test: {
    // One more than the cores, since a browser test often waits for a frame or a timer.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: ByFolder },
    reporters: ["default", "./tests/support/setup/summary-reporter.ts"],
    projects: [
      project("unit", [], { include: ["{packages/*,apps/server}/src/**/*.test.ts", "scripts/**/*.test.ts"] }),
      // The page's modules read globals as they load, and these tests stand in for those.
      project("web", [], { include: ["apps/web/src/**/*.test.ts"], isolate: true }),
      ...SERVER_PROJECTS,
    ],
  },
});
