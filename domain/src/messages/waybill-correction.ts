/** A buyer was given the number `wrong`, and is now to be given `right`. */
export interface WaybillCorrection {
  wrong: string;
  right: string;
}

export function correctionSentence({ wrong, right }: WaybillCorrection): string {
  return `Correction: your waybill number is ${right}, not ${wrong}.`;
}
