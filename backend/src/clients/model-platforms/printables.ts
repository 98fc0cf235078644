import { z } from "@medusajs/framework/zod";
import { environment } from "../../runtime/environment";
import {
  askPlatform,
  type ModelPlatform,
  noSuchModel,
  platformAddress,
  platformCount,
  platformFailed,
  platformText,
} from "./platform";

const QUERY = `query Model($id: ID!) { print(id: $id) {
  name likesCount downloadCount user { publicUsername } image { filePath } license { name abbreviation }
} }`;

const print = z.object({
  name: platformText.pipe(z.string().min(1)),
  likesCount: platformCount,
  downloadCount: platformCount,
  user: z.object({ publicUsername: platformText }).nullable().catch(null),
  image: z.object({ filePath: platformText }).nullable().catch(null),
  license: z.object({ name: platformText, abbreviation: platformText }).nullable().catch(null),
});

const answer = z.object({
  data: z.object({ print: print.nullable() }).nullish(),
  errors: z.array(z.unknown()).nullish(),
});

function address(): string {
  return platformAddress("printables", environment().PRINTABLES_URL, "https://api.printables.com");
}

/** Printables has no official API. This is the one that its own site uses, and it needs no key. */
export const printables: ModelPlatform = {
  address,
  async fetchModel(number) {
    const { data, errors } = await askPlatform("printables", answer, `${address()}/graphql/`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ query: QUERY, variables: { id: number } }),
    });
    if (!data?.print) {
      if (data && !errors?.length) throw noSuchModel("printables");
      throw platformFailed("printables", "refused the shop's question. Its API may have changed.");
    }
    const { name, user, image, license, likesCount, downloadCount } = data.print;
    const media = address().replace("//api.", "//media.");
    return {
      title: name,
      designer: user?.publicUsername ?? "",
      picture: image?.filePath ? `${media}/${image.filePath}` : null,
      likes: likesCount,
      downloads: downloadCount,
      licence: [license?.abbreviation, license?.name].find(Boolean) ?? null,
    };
  },
};
