// Buys one product, for collection and by bank transfer, through Medusa's standard cart routes.
// With a demo shop running:  node examples/buy-a-product.ts [shop's address] [product's handle]
import Medusa from "@medusajs/js-sdk";

interface Shop {
  mode: "demo" | "live";
  publishable_key: string;
  region_id: string;
}

interface Product {
  title: string;
  variant_id: string;
  colors: string[];
}

/** What this shop adds to Medusa's answer. `/api-reference` describes it in full. */
interface Placed {
  reference: string;
  key: string;
  payment: { bank: string; account_number: string };
}

const [address = "http://127.0.0.1:8000", handle = "everyday-phone-stand"] = process.argv.slice(2);
const baseUrl = new URL(address).origin;

// 1. The shop publishes the key that its store routes take.
const shop = await new Medusa({ baseUrl }).client.fetch<Shop>("/shop.json");
if (shop.mode !== "demo") throw new Error("This is a live shop, where the order would be real.");
const { client, store } = new Medusa({ baseUrl, publishableKey: shop.publishable_key });

// 2. The shop's own routes are called with `client.fetch`. This one knows a product's colours.
const { product } = await client.fetch<{ product: Product }>(`/store/catalog/products/${handle}`);

// 3. A line's colour goes in its metadata. Collection needs a name and phone number too.
const { cart: filled } = await store.cart.create({
  region_id: shop.region_id,
  email: "thandi@example.com",
  items: [{ variant_id: product.variant_id, quantity: 1, metadata: { color: product.colors[0] } }],
  shipping_address: {
    first_name: "Thandi",
    last_name: "Example",
    phone: "082 000 0002",
    country_code: "za",
  },
});

// 4. Delivery, and then the way of paying.
const { shipping_options } = await store.fulfillment.listCartOptions({ cart_id: filled.id });
const collection = shipping_options.find(({ type }) => type.code === "free-collection");
if (!collection) throw new Error("This shop does not offer collection.");
const { cart } = await store.cart.addShippingMethod(filled.id, { option_id: collection.id });
await store.payment.initiatePaymentSession(cart, { provider_id: "pp_bank-transfer_shop" });

// 5. After a lost answer, this call can be repeated: it gives the same order.
const completed = await store.cart.complete(cart.id);
// Safe: the shop answers with an order and these fields, or else with an error status.
const { reference, key, payment } = completed as typeof completed & Placed;

console.log(`Ordered ${product.title} as ${reference}.`);
console.log(
  `Pay R ${cart.total.toFixed(2)} to ${payment.bank}, account ${payment.account_number}.`,
);
console.log(`Track it at ${baseUrl}/track/${reference}?key=${key}`);
