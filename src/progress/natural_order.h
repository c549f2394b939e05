/* The order in which people expect names: "Stage 2" before "stage-10". No locale has a say. */
#pragma once

/* As strcmp, but numbers go by value, letter case is ignored, and spaces, hyphens and underscores
 * are alike. A full stop comes first, so "a.dash" is before "a-2.dash". Only equal strings tie. */
int natural_compare(const char *a, const char *b);
