import { PART_NAMES } from "../../launcher/src/build/parts.ts";
import { installChromiumIfMissing } from "../../launcher/src/chromium.ts";
import { sharedShop } from "./shared-shop.ts";
import { openTestRun } from "./test-run.ts";

export default async () => {
  await installChromiumIfMissing();
  const close = await openTestRun(PART_NAMES);
  try {
    // Workers load playwright.config.mts after this, and take their base URL from it.
    process.env.TEST_SHOP_URL = (await sharedShop()).url;
  } catch (error) {
    await close();
    throw error;
  }
  return close;
};
