import type { Client, Package } from "@elementapi/client"
import { useRef, useState } from "react"
import { unlessRefused } from "../account/index.ts"
import { codeOf, getClient, useAction, useFresh } from "../ui/index.ts"
import { nameOf, shortId, type Texts } from "./texts.ts"

type Warehouse = Client["warehouse"]

interface News {
  readonly tone: "info" | "success" | "warning" | "danger"
  readonly text: (t: Texts) => string
}

const refreshMillis = 3000

/** What became of a package that has left this person's hands, by their own doing or not. */
const afterTurn = ({ id, status, trackingNumber, assigneeHistory }: Package, me: string): News => {
  const label = shortId(id)
  const outcome = assigneeHistory.findLast(({ assignee }) => assignee === me)?.outcome
  if (status === "Cancelled") return { tone: "danger", text: (t) => t.cancelled(label) }
  if (outcome === "HandedOver") return { tone: "warning", text: (t) => t.handedOver(label) }
  if (outcome === "Released") return { tone: "info", text: (t) => t.released(label) }
  if (status === "Refused") return { tone: "danger", text: (t) => t.refused(label) }
  if (status === "Dispatched") return { tone: "success", text: (t) => t.dispatched(label, trackingNumber ?? "") }
  return { tone: "success", text: (t) => t.advanced(label, t.steps[status]) }
}

/** Why an action was refused, if it is because somebody or something else came first. */
const afterRefusal = async (warehouse: Warehouse, id: string, error: unknown): Promise<News> => {
  const [code, label] = [codeOf(error), shortId(id)]
  if (code === "PACKAGE_CANCELLED") return { tone: "danger", text: (t) => t.cancelled(label) }
  const isTaken = code.startsWith("alreadyIn")
  if (!isTaken && !["WRONG_STEP", "STEP_NOT_STARTED", "FORBIDDEN"].includes(code)) throw error
  const current = await warehouse.get(id)
  return {
    tone: "warning",
    text: (t) => (isTaken && current.assignee ? t.lost(label, nameOf(t, current)) : t.movedOn(label)),
  }
}

/** The board, kept fresh, with the actions on it and the news of the last one. */
export const useWork = () => {
  const [news, setNews] = useState<News>()
  const held = useRef(new Set<string>())
  const action = useAction()

  const load = async () => {
    const { warehouse } = await getClient()
    const board = await unlessRefused(warehouse.board())
    if (!board) return null
    for (const id of held.current) {
      if (board.mine.some((each) => each.id === id)) continue
      const current = await warehouse.get(id)
      // A board that was read before the package was taken may answer late.
      if (current.assignee === board.me.id) continue
      held.current.delete(id)
      setNews(afterTurn(current, board.me.id))
    }
    for (const { id, assigneeHistory } of board.mine) {
      if (!held.current.has(id) && assigneeHistory.at(-1)?.assignedBy)
        setNews({ tone: "info", text: (t) => t.received(shortId(id)) })
      held.current.add(id)
    }
    return board
  }
  const board = useFresh(load, [], (value) => (value ? refreshMillis : undefined))

  const run = (work: (warehouse: Warehouse) => Promise<News | undefined>) =>
    void action.run(async () => {
      setNews(undefined)
      const result = await work((await getClient()).warehouse).finally(board.reload)
      if (result) setNews(result)
    })

  return {
    board,
    news,
    action,
    takeNext: () =>
      run(async ({ next }) => ((await next()) ? undefined : { tone: "info", text: (t) => t.nothingWaiting })),
    act: (id: string, call: (warehouse: Warehouse) => Promise<Package>) =>
      run((warehouse) =>
        call(warehouse).then(
          () => undefined,
          (error: unknown) => afterRefusal(warehouse, id, error),
        ),
      ),
  }
}

export type Work = ReturnType<typeof useWork>
