/** An account that is not the demo's, and that no bank has. */
export function aBankAccount() {
  return {
    bank: "Example Bank",
    account_name: "Example Prints",
    account_number: "1234567890",
    branch_code: "123456",
  };
}
