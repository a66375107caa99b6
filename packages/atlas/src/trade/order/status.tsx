import type { Order } from "@elementapi/client"
import { stateTexts } from "../../sagaLab/StateDiagram.tsx"
import { useTexts } from "../../ui/index.ts"

export const isOpen = ({ status }: Order) => status !== "Completed" && status !== "Failed"

export const StatusBadge = ({ status }: { readonly status: Order["status"] }) => (
  <span className="badge" data-tone={status === "Completed" ? "success" : status === "Failed" ? "danger" : "info"}>
    {useTexts(stateTexts)[status]}
  </span>
)
