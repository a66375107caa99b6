import { IncomingMessage, Server, ServerResponse } from "node:http"
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { Deferred, Effect, Layer, Predicate } from "effect"
import { HttpRouter, HttpServer } from "effect/http"
import { deadlineOf } from "./deadline.ts"
import { makeEntrance, Shortcut } from "./entrance.ts"
import { ReadyAnswers } from "./ReadyAnswers.ts"
import { Settings } from "./Settings.ts"
import { rootMessage, StartupError } from "./StartupError.ts"

/**
 * Node accepts one connection in each turn of its event loop, which is a few dozen a second when it is busy, so a
 * connection is worth keeping. This also outlasts the 60 seconds for which proxies commonly reuse one.
 */
const keepAliveTimeout = 75_000

/** Sends a ready answer from here, at a fraction of the router's cost. Whatever is not plain goes the usual way. */
const makeServer = Effect.zipWith(ReadyAnswers, Shortcut, (answers, shortcut) => {
  const answerTo = (request: IncomingMessage) => {
    const answer = request.method === "GET" ? answers.find(request) : undefined
    if (!answer) return undefined
    const now = Date.now()
    const deadline = deadlineOf(request.headers, now)
    return Predicate.isNumber(deadline) && deadline > now ? answer : undefined
  }

  // Effect attaches its own listener to `request`, so the way to come before it is to hold the event back.
  return new (class extends Server {
    override emit(event: string, ...args: Array<unknown>): boolean {
      const [request, response] = args
      if (event !== "request" || !(request instanceof IncomingMessage) || !(response instanceof ServerResponse))
        return super.emit(event, ...args)
      const answer = answerTo(request)
      if (!answer) return super.emit(event, request, response)
      shortcut(request, (headers) =>
        headers
          ? response.writeHead(answer.status, Object.assign(headers, answer.headers)).end(answer.body)
          : super.emit(event, request, response),
      )
      return true
    }
  })({ keepAliveTimeout })
})

const listen = Effect.gen(function* () {
  const { host, port, openPort } = yield* Settings
  const app = (yield* makeEntrance)((yield* HttpRouter.HttpRouter).asHttpEffect())
  const listener = yield* makeServer
  const server = yield* Effect.mapError(
    // Past the backlog, 511 by default, a client that connects is ignored, and tries again only after a second or more.
    NodeHttpServer.make(() => listener, { host, port, backlog: 4096, gracefulShutdownTimeout: "3 seconds" }),
    ({ cause }) => {
      const isTaken = Predicate.hasProperty(cause, "code") && cause.code === "EADDRINUSE"
      const message = isTaken
        ? `Port ${port} is taken: choose another with --port`
        : `Cannot listen on ${host}:${port}: ${rootMessage(cause)}`
      return new StartupError({ message, cause })
    },
  )
  yield* server.serve(app)
  if ("port" in server.address) yield* Deferred.succeed(openPort, server.address.port)
  return server
})

/** The one port. It opens once every route is in place, and closes first. */
export const layerListener = Layer.effect(HttpServer.HttpServer, listen)

/** The router, and what its routes need. */
export const layerHttpServices = Layer.mergeAll(HttpRouter.layer, NodeHttpServer.layerHttpServices, ReadyAnswers.layer)
