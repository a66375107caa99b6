import { resolve } from "node:path"
import { Context, Deferred, Effect, Layer } from "effect"
import * as Read from "./settingReaders.ts"
import type { StartupError } from "./StartupError.ts"

/** What the command line sets. */
export interface ServeOptions {
  readonly host: string
  readonly port: number
  readonly data: string
  /** The names of the services that this process runs. Default: all. */
  readonly services?: ReadonlyArray<string> | undefined
}

export const readDatabaseUrl = (name: string) =>
  Read.url(name, /^postgres(ql)?:$/, "postgres://user:password@host:5432/database")

const token = (name: string) =>
  Read.secret(name, (text) => /^[!-~]+$/.test(text), "printable ASCII characters and no spaces")

export const readOperatorToken = token("ELEMENTAPI_OPERATOR_TOKEN")

const load = Effect.fnUntraced(function* ({ services, ...options }: ServeOptions) {
  return {
    ...options,
    data: resolve(options.data),
    /** The port once it is open, which is how to learn it if `port` is 0. */
    openPort: yield* Deferred.make<number>(),
    /** Whether this process runs a service. */
    runs: (name: string) => services?.includes(name) ?? true,
    amqpUrl: yield* Read.url("AMQP_URL", /^amqps?:$/, "amqp://user:password@host:5672"),
    operatorToken: yield* readOperatorToken,
    internalSecret: yield* token("ELEMENTAPI_INTERNAL_SECRET"),
    warehouse: (yield* Read.choice("ELEMENTAPI_WAREHOUSE", ["auto", "manual"])) ?? "auto",
  }
})

/** The settings that several services share. Each service reads its own. */
export class Settings extends Context.Service<Settings, Effect.Success<ReturnType<typeof load>>>()(
  "@elementapi/server/Settings",
) {
  static readonly layer = (options: ServeOptions): Layer.Layer<Settings, StartupError> =>
    Layer.effect(Settings, load(options))
}
