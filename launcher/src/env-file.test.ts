import { describe, expect, test } from "vitest";
import { parseEnvFile } from "./env-file.ts";

const parse = (text: string) => parseEnvFile(Buffer.from(text));

describe("a .env file", () => {
  const clean = "PORT=8100\nOWNER_PASSWORD=skoon één\n";
  const utf16 = Buffer.from(`\uFEFF${clean}`, "utf16le");

  test.each([
    ["Unix line ends", Buffer.from(clean)],
    ["Windows line ends", Buffer.from(clean.replaceAll("\n", "\r\n"))],
    ["a byte-order mark", Buffer.from(`\uFEFF${clean}`)],
    ["no last line end", Buffer.from(clean.trim())],
    ["UTF-16, as PowerShell writes it", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["comments and blank lines", Buffer.from(`# Ours\n\n${clean}  # PORT=1\n`)],
    ["an earlier line overruled", Buffer.from(`PORT=1\n${clean}`)],
  ])("reads the same with %s", (_form, bytes) => {
    expect(parseEnvFile(bytes)).toEqual({ PORT: "8100", OWNER_PASSWORD: "skoon één" });
  });

  test.each([
    ['A="two words"', "two words"],
    ["A='two words'", "two words"],
    ["A=“two words”", "two words"],
    ["  export A = spaced  ", "spaced"],
    ["A=value # why", "value"],
    ['A="value # kept" # why', "value # kept"],
    ["A=ab#cd", "ab#cd"],
    ["A=postgres://u:p$x@host/db?a=b", "postgres://u:p$x@host/db?a=b"],
    ['A="say \\"hi\\""', 'say "hi"'],
    ["A='back\\slash'", "back\\slash"],
    ["A=it's", "it's"],
    ['A=""', ""],
    ["A= # unset", ""],
  ])("reads %s", (line, value) => {
    expect(parse(line)).toEqual({ A: value });
  });

  test("is refused at a line that it cannot read, without showing the line", () => {
    expect(() => parse("A=1\nOWNER_PASSWORD: hunter22")).toThrow(
      /^Line 2 of \.env is not of the form NAME=value\.$/,
    );
    expect(() => parse('A="hunter22')).toThrow(
      /^A on line 1 of \.env has quotes that do not pair up\.$/,
    );
  });
});
