import { Consumer, Outbox } from "@elementapi/outbox"
import { Deferred, Effect, Fiber, Layer } from "effect"
import { readPublicOrigin } from "../../platform/addresses.ts"
import { makeSend } from "../../platform/mail.ts"
import { Settings } from "../../platform/Settings.ts"
import { linkHours, LinkRequested, makeLinks } from "./links.ts"

/** The account's name is left out: anyone can register an address, and could so put words before its owner. */
const texts = {
  reset: {
    tr: {
      subject: "ElementAPI parolanızı sıfırlayın",
      lead: `Yeni bir parola belirlemek için bu bağlantıyı açın. Bağlantı ${linkHours.reset} saat geçerlidir ve bir kez kullanılır.`,
      tail: "Bunu siz istemediyseniz bu iletiyi yok sayın; parolanız değişmez.",
    },
    en: {
      subject: "Reset your ElementAPI password",
      lead: `Open this link to choose a new password. It works once, within ${linkHours.reset} hour.`,
      tail: "If you did not ask for it, ignore this message: your password stays as it is.",
    },
  },
  verify: {
    tr: {
      subject: "ElementAPI e-posta adresinizi doğrulayın",
      lead: `Adresinizi doğrulamak için bu bağlantıyı açın. Bağlantı ${linkHours.verify} saat geçerlidir.`,
      tail: "Bu hesabı siz açmadıysanız bu iletiyi yok sayın.",
    },
    en: {
      subject: "Verify your e-mail address for ElementAPI",
      lead: `Open this link to verify your address. It works for ${linkHours.verify} hours.`,
      tail: "If you did not open this account, ignore this message.",
    },
  },
}

export const linkMail = { name: "identity-mail", consumes: [LinkRequested] }

/** Never from a request's `Host` header, which its sender chooses. */
const ownOrigin = Effect.gen(function* () {
  const { host, openPort, runs } = yield* Settings
  const port = yield* Deferred.await(openPort)
  const isEverywhere = host === "0.0.0.0" || host === "::"
  const origin = `http://${isEverywhere ? "localhost" : host.includes(":") ? `[${host}]` : host}:${port}`
  if (isEverywhere || !runs("gateway"))
    yield* Effect.logWarning(`ELEMENTAPI_PUBLIC_URL is not set, so the links in mail point at ${origin}`)
  return origin
})

export const layerLinkMail = Layer.effectDiscard(
  Effect.gen(function* () {
    const [outbox, links, send, given] = yield* Effect.all([Outbox, makeLinks, makeSend, readPublicOrigin])
    // The port opens only once every service has started.
    const finding = yield* Effect.forkScoped(given ? Effect.succeed(given) : ownOrigin)
    yield* outbox.consume(
      Consumer.job({
        ...linkMail,
        retry: { attempts: 30 },
        handle: Effect.fnUntraced(function* ({ linkId }) {
          const origin = yield* Fiber.join(finding)
          const link = yield* links.issue(linkId)
          if (!link) return
          const { subject, lead, tail } = texts[link.purpose][link.language]
          // A browser sends a fragment to no server, so the token is in nobody's log.
          const text = `${lead}\n\n${origin}/account/${link.purpose}#token=${link.token}\n\n${tail}\n`
          yield* send({ id: linkId, accountId: link.accountId, to: { name: "", address: link.email }, subject, text })
        }),
      }),
    )
  }),
)
