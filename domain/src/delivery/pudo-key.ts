/** The Courier Guy has two portals, and each refuses the other's key. */
export const KEY_REFUSED =
  "Pudo refused the key. PUDO_API_KEY must come from the locker portal, customer.pudo.co.za, under Settings, API Keys. A key from portal.thecourierguy.co.za does not work.";
