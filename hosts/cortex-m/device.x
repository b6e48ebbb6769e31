/* cortex-m-rt includes this for the names of interrupts. None of them is used. */
