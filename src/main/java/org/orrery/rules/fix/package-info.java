/** What the fixes of several rules share: near names, respelled values and small edits. */
@NullMarked
package org.orrery.rules.fix;

import org.jspecify.annotations.NullMarked;
