import { diskTrouble } from "@lbl/domain/platform/disk";
import { freeBytes } from "../../runtime/disk";

export const readDiskTrouble = async (): Promise<string | null> => diskTrouble(await freeBytes());
