/**
 * What people do to entities, composed from primitive edits. Each operation runs inside a
 * transaction, leaves the model up to date, and throws a refusal if it cannot be done.
 */
@NullMarked
package org.orrery.edit;

import org.jspecify.annotations.NullMarked;
