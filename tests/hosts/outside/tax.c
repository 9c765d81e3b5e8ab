/* Prints the tax on an income of 50,000 in 2025, in cents. */

#include <inttypes.h>
#include <labcade.h>
#include <stdio.h>

int main(void) {
    const LabcadeResident resident = {.income = 5000000};
    LabcadeTax steps;
    if (labcade_tax(&resident, 2025, &steps) != LABCADE_STATUS_OK) return 1;
    printf("%" PRIu64 "\n", steps.tax);
    return 0;
}
