/* No interrupts are used, so there are no handlers to name. */
