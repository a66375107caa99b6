import { drawingOf } from "@elementapi/chemistry/drawings"
import "./catalogue.css"

/** A compound's structure, at `zoom` times its own size or smaller. Without a `label` it is decoration. */
export const Drawing = ({
  slug,
  zoom,
  label,
}: {
  readonly slug: string
  readonly zoom: number
  readonly label?: string
}) => {
  const svg = drawingOf(slug) ?? ""
  const [, width = 0, height = 0] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? []
  return (
    <span className="drawing" {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}>
      <span
        style={{ maxWidth: Number(width) * zoom, maxHeight: Number(height) * zoom }}
        // The markup is the chemistry package's own, and nothing typed reaches it.
        dangerouslySetInnerHTML={{ __html: svg }}
      />
    </span>
  )
}
