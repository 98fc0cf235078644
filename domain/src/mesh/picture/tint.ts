export const PICTURE_SIDE = 256;

/** A shading has for each pixel its light, its gloss, how much of it is model, and the shadow behind. */
export const CHANNELS = 4;

const SHADOW_OPACITY = 0.28;
/** Black plastic is drawn this light, and white this dark, so that their shapes still show. */
const TONES = { darkest: 34, lightest: 246 };
const GLOSS = 0.22;

/** Red, green, blue and opacity of each pixel, for plastic of a tone such as `#d22b2b`. */
export function tinted(shading: Uint8Array, tone: string): Uint8ClampedArray {
  const plastic = [1, 3, 5].map((at) => {
    const share = Number.parseInt(tone.slice(at, at + 2), 16) / 255;
    return TONES.darkest + (TONES.lightest - TONES.darkest) * share;
  });
  const pixels = new Uint8ClampedArray(shading.length);
  for (let at = 0; at < shading.length; at += CHANNELS) {
    const cover = shading[at + 2]! / 255;
    const opacity = cover + (1 - cover) * (shading[at + 3]! / 255) * SHADOW_OPACITY;
    pixels[at + 3] = opacity * 255;
    if (cover === 0) continue;
    // The power is roughly a screen's gamma, softened to keep some contrast.
    const light = (shading[at]! / 255 / cover) ** 0.7;
    const gloss = (shading[at + 1]! / 255 / cover) * GLOSS;
    for (const [channel, value] of plastic.entries()) {
      const lit = value * light;
      pixels[at + channel] = ((lit + (255 - lit) * gloss) * cover) / opacity;
    }
  }
  return pixels;
}
