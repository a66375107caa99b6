import type { Order } from "@elementapi/client"
import { useEffect, useEffectEvent } from "react"
import { getClient } from "../../ui/index.ts"
import { isOpen } from "./status.tsx"

/**
 * Calls `reload` whenever one of these orders may have changed. A browser has few connections to a host, so the stream
 * is open only while an order is. If it fails, the page's own slow polling still brings the news.
 */
export const useLiveOrders = (orders: ReadonlyArray<Order>, reload: () => void) => {
  const isWanted = orders.some(isOpen)
  const onChange = useEffectEvent((orderId?: string) => {
    if (orderId === undefined || orders.some(({ id }) => id === orderId)) reload()
  })
  useEffect(() => {
    if (!isWanted) return
    const stop = new AbortController()
    const follow = async () => {
      const { changes } = await getClient()
      const stream = changes.watch({ after: await changes.position() })[Symbol.asyncIterator]()
      if (stop.signal.aborted) return
      stop.signal.addEventListener("abort", () => void stream.return?.())
      // For what changed between the page's read and that position.
      onChange()
      for await (const { orderId } of { [Symbol.asyncIterator]: () => stream }) onChange(orderId)
    }
    follow().catch(() => {})
    return () => stop.abort()
  }, [isWanted])
}
