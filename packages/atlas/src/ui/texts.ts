import { defineTexts } from "./defineTexts.ts"

export const texts = defineTexts({
  tr: {
    loading: "Yükleniyor…",
    failed: "İşlem tamamlanamadı",
    stale: "Sunucu yanıt vermedi; gördükleriniz güncel olmayabilir.",
    more: "Daha fazla göster",
    required: "Bu alanı doldurun.",
    retry: "Yeniden dene",
    notFound: "Sayfa bulunamadı",
    notFoundWhy: "Bu adreste bir sayfa yok. Adresi denetleyin ya da aradığınızı yukarıdaki kutuya yazın.",
    toTable: "Periyodik tabloya dön",
    unknown: "Veri yok",
  },
  en: {
    loading: "Loading…",
    failed: "That did not work",
    stale: "The server did not answer, so this may be out of date.",
    more: "Show more",
    required: "Fill this in.",
    retry: "Try again",
    notFound: "Page not found",
    notFoundWhy: "There is no page at this address. Check it, or type what you are looking for in the box above.",
    toTable: "Back to the periodic table",
    unknown: "No data",
  },
})
