import type { Settings } from "@lbl/domain/platform/settings";

/** Contact and bank details that reach nobody. */
export const SAMPLE_SETTINGS: Partial<Settings> = {
  email: "hello@example.com",
  phone: "+27820000001",
  whatsapp: "+27820000001",
  bank_account: {
    bank: "Sample Bank (demo: do not pay)",
    account_name: "LBL 3D Printing",
    account_number: "0000000000",
    branch_code: "000000",
  },
};
