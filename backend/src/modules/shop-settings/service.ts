import type { Context } from "@medusajs/framework/types";
import {
  InjectManager,
  InjectTransactionManager,
  MedusaContext,
  MedusaService,
} from "@medusajs/framework/utils";
import { ShopSetting } from "./models/shop-setting";

type Values = Record<string, unknown>;

export default class ShopSettingsService extends MedusaService({ ShopSetting }) {
  /** What has been stored under `group`, laid over its defaults. */
  @InjectManager()
  async readGroup<Group extends Values>(
    group: string,
    defaults: Group,
    @MedusaContext() context: Context = {},
  ): Promise<Group> {
    const [stored] = await this.listShopSettings({ id: group }, {}, context);
    return { ...defaults, ...stored?.values };
  }

  /** Replaces the given values of a group, and leaves its others. */
  @InjectManager()
  @InjectTransactionManager()
  async changeGroup(
    group: string,
    change: Values,
    @MedusaContext() context: Context = {},
  ): Promise<void> {
    const [stored] = await this.listShopSettings({ id: group }, {}, context);
    const row = { id: group, values: { ...stored?.values, ...change } };
    await (stored ? this.updateShopSettings(row, context) : this.createShopSettings(row, context));
  }
}
