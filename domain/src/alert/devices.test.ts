import { expect, test } from "vitest";
import { deviceName, isPushService } from "./devices.ts";

const STAND_INS = ["http://127.0.0.1:9000"];

test.each([
  ["https://fcm.googleapis.com/fcm/send/a:b", true],
  ["https://FCM.googleapis.com:443/wp/a", true],
  ["https://jmt17.google.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["http://127.0.0.1:9000/a", true],
  ["http://127.0.0.1:9001/a", false],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://storage.googleapis.com/a", false],
  ["https://fcm.googleapis.com.example.com/a", false],
  ["https://fcm.googleapis.com@example.com/a", false],
  ["https://someone@fcm.googleapis.com/a", false],
  ["https://example.com/web.push.apple.com", false],
  ["https://notpush.apple.com/a", false],
  ["fcm.googleapis.com", false],
])("%s is a push service: %s", (endpoint, expected) => {
  expect(isPushService(endpoint, STAND_INS)).toBe(expected);
});

test.each([
  [
    "(Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36",
    "Chrome on Android",
  ],
  [
    "(Linux; Android 14) AppleWebKit/537.36 SamsungBrowser/28.0 Chrome/130.0",
    "Samsung Internet on Android",
  ],
  [
    "(iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148",
    "Safari on iPhone",
  ],
  ["(Windows NT 10.0) AppleWebKit/537.36 Chrome/140.0 Safari/537.36 Edg/140.0", "Edge on Windows"],
  ["(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", "Firefox on Linux"],
  [undefined, "A browser"],
])("%s is called %s", (userAgent, name) => {
  expect(deviceName(userAgent)).toBe(name);
});
