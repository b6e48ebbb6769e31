/* QEMU's mps2-an386. The bench holds several engines; the judge enforces the controller's limits. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM : ORIGIN = 0x20000000, LENGTH = 512K
}
