/* This is the runtime for C99. You need to include only this file. docs/c.md is its manual.
 *
 * - Strings are UTF-8.
 * - In a struct of options, zeros are the defaults. A flag is an int that is on unless it is 0.
 * - A NULL handle is safe. A call that returns a status reports it as an error. Other calls do nothing, and return
 *   zeros or NULL.
 */
#ifndef FONTBAKE_FONTBAKE_H
#define FONTBAKE_FONTBAKE_H

#include <fontbake/c/basics.h>
#include <fontbake/c/box.h>
#include <fontbake/c/font.h>
#include <fontbake/c/platforms.h>
#include <fontbake/c/quads.h>
#include <fontbake/c/target.h>
#include <fontbake/c/text.h>

#endif
