import { Console, Effect, Layer, Option, Schema } from "effect"
import { Command, Flag } from "effect/cli"
import { HttpServer } from "effect/http"
import { OperatorKey } from "../platform/OperatorKey.ts"
import { dataFlag, defaultHost, defaultPort } from "./flags.ts"

/** Each service may take its own time over the batch in hand. This bounds them all. */
const shutdownMillis = 20_000

const giveUp = () => {
  console.error(
    `The server has not stopped in ${shutdownMillis / 1000} seconds, so it exits now. What was not committed is rolled back`,
  )
  process.exit(1)
}

const announce = Effect.gen(function* () {
  const address = HttpServer.formatAddress((yield* HttpServer.HttpServer).address)
  const key = yield* Effect.serviceOption(OperatorKey)
  const lines = [`ElementAPI is running at ${address}`]
  if (Option.isSome(key))
    lines.push(
      `Operator's sign-in link, good for 12 hours: ${address}/api/v1/ops/sign-in?ticket=${yield* key.value.newTicket}`,
    )
  yield* Console.log(lines.join("\n"))
  yield* Effect.addFinalizer(() => Effect.sync(() => setTimeout(giveUp, shutdownMillis).unref()))
})

export const serve = Command.make(
  "serve",
  {
    port: Flag.Int("port").pipe(
      Flag.withSchema(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 65_535 }))),
      Flag.withDefault(defaultPort),
      Flag.withDescription(`The port to listen on; 0 takes any free one (default: ${defaultPort})`),
    ),
    host: Flag.String("host").pipe(Flag.withDefault(defaultHost), Flag.withDescription("The address to listen on")),
    data: dataFlag,
    services: Flag.String("services").pipe(
      Flag.withDefault(""),
      Flag.withDescription(
        "The services to run, with commas between them; science is the atlas alone, and empty is all",
      ),
    ),
  },
  Effect.fnUntraced(function* (flags) {
    const names = flags.services.toLowerCase().match(/[^\s,]+/g)
    // Loaded here, so that each command starts with no more than it needs.
    const layer = yield* Effect.promise(async () =>
      names?.join() === "science"
        ? (await import("../scienceServer.ts")).layerScienceServer
        : (await import("../server.ts")).layerServer,
    )
    return yield* Layer.launch(
      Layer.provide(Layer.effectDiscard(announce), layer({ ...flags, services: names ?? undefined })),
    )
  }),
).pipe(Command.withDescription("Run the atlas and the API"))
