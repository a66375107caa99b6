import { Fragment } from "react"

const lowered = "₀₁₂₃₄₅₆₇₈₉₊₋ₙ"
const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
const plain = "0123456789+−n"
const scripts = new RegExp(`([${lowered}]+|[${raised}]+)`)

const level = (part: string, alphabet: string) => part.replace(/./g, (each) => plain.charAt(alphabet.indexOf(each)))

const withScripts = (text: string) =>
  text.split(scripts).map((part, index) => {
    if (index % 2 === 0) return part
    return lowered.includes(part.charAt(0)) ? (
      <sub key={index}>{level(part, lowered)}</sub>
    ) : (
      <sup key={index}>{level(part, raised)}</sup>
    )
  })

/** Prose with `**bold**`, and with Unicode subscripts and superscripts, which are set in the text's own font. */
export const Rich = ({ children }: { readonly children: string }) =>
  children.split(/\*\*(.+?)\*\*/).map((part, index) => {
    const Tag = index % 2 === 0 ? Fragment : "strong"
    return <Tag key={index}>{withScripts(part)}</Tag>
  })
