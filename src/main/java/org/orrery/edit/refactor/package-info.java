/** Changes that mend every use across a project, and the preview of what they would do. */
@NullMarked
package org.orrery.edit.refactor;

import org.jspecify.annotations.NullMarked;
