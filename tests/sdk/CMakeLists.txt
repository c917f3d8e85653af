# The SDK's tests.
