// What the server refuses with, in the reader's words.
import { defineTexts } from "./defineTexts.ts"

const minutes = (seconds: number) => Math.ceil(seconds / 60)

export const problemTexts = defineTexts({
  tr: {
    byCode: {
      CONNECTION_FAILED: "Sunucuya ulaşılamıyor. Bağlantınızı denetleyin.",
      EMAIL_TAKEN: "Bu adresle açılmış bir hesap var. Giriş yapın ya da parolanızı sıfırlayın.",
      INVALID_CREDENTIALS: "Parola yanlış.",
      INVALID_LINK: "Bu bağlantı hatalı, kullanılmış ya da süresi dolmuş. Yenisini isteyin.",
      LIMIT_REACHED: "Sınıra ulaşıldı. Önce var olanlardan birini kaldırın.",
      NOT_FOUND: "Bu kayıt artık yok. Sayfayı yenileyin.",
      OPEN_ORDERS: "Sonuçlanmamış siparişiniz var. Sipariş bitince yeniden deneyin.",
      UNAUTHENTICATED: "Oturumunuz sona erdi. Yeniden giriş yapın.",
      UNAVAILABLE: "Sunucunun bir bölümü şu anda yanıt vermiyor. Birazdan yeniden deneyin.",
    },
    tooMany: (seconds: number) => `Çok fazla deneme yapıldı. ${minutes(seconds)} dakika sonra yeniden deneyin.`,
  },
  en: {
    byCode: {
      CONNECTION_FAILED: "The server cannot be reached. Check your connection.",
      EMAIL_TAKEN: "This address already has an account. Sign in, or reset your password.",
      INVALID_CREDENTIALS: "The password is wrong.",
      INVALID_LINK: "This link is wrong, used or too old. Ask for a new one.",
      LIMIT_REACHED: "You have reached the limit. Remove one first.",
      NOT_FOUND: "That no longer exists. Reload the page.",
      OPEN_ORDERS: "You have an order that has not ended. Try again once it has.",
      UNAUTHENTICATED: "Your session has ended. Sign in again.",
      UNAVAILABLE: "Part of the server is not answering. Try again shortly.",
    },
    tooMany: (seconds) => `There were too many tries. Try again in ${minutes(seconds)} min.`,
  },
})
