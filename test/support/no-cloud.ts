/** Keeps AWS's and Google's libraries from this machine's credentials, and from looking for a metadata service. */
export const NO_CLOUD = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: "/dev/null",
  AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
  METADATA_SERVER_DETECTION: "none",
  GOOGLE_APPLICATION_CREDENTIALS: "/dev/null/none.json",
};
