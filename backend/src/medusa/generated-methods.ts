import type { Context } from "@medusajs/framework/types";

/** What Medusa's services have, and their interfaces leave out. */
export const UNDECLARED = {
  notification: ["deleteNotifications"],
  order: ["updateOrderItems"],
  payment: ["deletePayments", "updateRefunds"],
  promotion: ["deleteCampaignBudgetUsages"],
  "workflow-engine-inmemory": ["deleteWorkflowExecutions"],
} as const;

/** Their interfaces refuse null for a JSON column, and Medusa would merge an empty object into it. */
type TakesNull = "updateOrders" | "updateOrderShippingMethods";

type Name = (typeof UNDECLARED)[keyof typeof UNDECLARED][number] | TakesNull;

type Methods = Record<Name, (input: object | string, context?: Context) => Promise<unknown>>;

/** The methods that Medusa generates for a service's models. */
export function generated(service: object): Methods {
  return service as Methods;
}
