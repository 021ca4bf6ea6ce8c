/** A document as text, for files that do not parse or hold no entities. */
@NullMarked
package org.orrery.ui.text;

import org.jspecify.annotations.NullMarked;
