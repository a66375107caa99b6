import { Api } from "@elementapi/client/api"
import { Outbox } from "@elementapi/outbox"
import { Effect, Layer, Schema } from "effect"
import { layerMailErasure, mailErasure } from "../../platform/mail.ts"
import { withRoutes } from "../../platform/Service.ts"
import { Changes } from "./Changes.ts"
import { aggregate, Recorded } from "./feed.ts"
import { layerLiveHttp } from "./liveHttp.ts"
import { Watchers } from "./Watchers.ts"
import { orderMail, startMail } from "./orderMail.ts"
import { migrations } from "./migrations.ts"
import { erasure, layerRetention, revocation } from "./retention.ts"
import { layerWebhooksHttp } from "./webhooksHttp.ts"
import { Webhooks } from "./Webhooks.ts"

const isRecorded = Schema.is(Recorded)

/** Records changes in batches, and wakes whatever waits for them in this process. */
const layerFeed = Layer.effectDiscard(
  Effect.gen(function* () {
    const [outbox, watchers, webhooks, mail] = [yield* Outbox, yield* Watchers, yield* Webhooks, yield* startMail]
    yield* outbox.run(aggregate, {
      onCommit: (decisions) => {
        for (const { reply } of decisions) {
          if (!isRecorded(reply)) continue
          watchers.ring(reply.accountId)
          mail.wake()
          if (reply.hasDeliveries) webhooks.wake()
        }
      },
    })
  }),
)

export const notification = withRoutes<typeof Api.groups.webhooks | typeof Api.groups.changes>({
  name: "notification",
  migrations,
  subscribers: [aggregate, orderMail, erasure, revocation, mailErasure("notification")],
  groups: [Api.groups.webhooks, Api.groups.changes],
  layer: Layer.mergeAll(
    layerFeed,
    layerMailErasure("notification"),
    layerRetention,
    layerWebhooksHttp,
    layerLiveHttp,
  ).pipe(Layer.provide([Watchers.layer, Webhooks.layer]), Layer.provide(Changes.layer)),
})
